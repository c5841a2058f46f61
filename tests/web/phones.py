"""Phones for the tests: a plain HTTP client that fills in forms, and Chromium. Loopback only."""
import html
import http.client
import os
import re
import shutil
from typing import NamedTuple
from urllib.parse import urlencode, urlsplit

from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait

from support.waiting import TIMEOUT_SECONDS

LOOPBACK = "127.0.0.1"


class Reply(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    html: str

    @property
    def text(self):
        return html.unescape(re.sub("<[^>]*>", "", self.html))

    @property
    def letters(self):
        return "".join(re.findall('<button name="guess"[^>]*>(.)</button>', self.html))

    def hidden(self, name):
        return re.search(f'type="hidden" name="{name}" value="([^"]*)"', self.html)[1]


class Client:
    """Keeps its cookie and its last page, as a browser with no script does."""

    def __init__(self, url):
        parts = urlsplit(url)
        assert parts.hostname == LOOPBACK
        self.port, self.code = parts.port, parts.path[1:]
        self.cookie, self.page, self.path = "", None, "/"

    def request(self, path, form=None, headers=(), method=None):
        connection = http.client.HTTPConnection(LOOPBACK, self.port, timeout=TIMEOUT_SECONDS)
        try:
            connection.request(method or ("GET" if form is None else "POST"), path,
                               None if form is None else urlencode(form),
                               {"Cookie": self.cookie, **dict(headers)})
            response = connection.getresponse()
            self.cookie = response.getheader("Set-Cookie", self.cookie).split(";")[0]
            return Reply(response.status, response.headers,
                         response.read().decode(errors="replace"))
        finally:
            connection.close()

    def open(self, path, form=None):
        self.page, self.path = self.request(path, form), path
        if self.page.status == 303:
            self.open(self.page.headers["Location"])
        return self.page

    def join(self, name):
        ticket = self.open(f"/{self.code}").hidden("ticket")
        return self.open("/join", {"code": self.code, "name": name, "ticket": ticket})

    def send(self, **fields):
        action = re.search('action="([^"#]*)', self.page.html)[1]
        return self.open(action, {"step": self.page.hidden("step"), **fields})


def open_class(app):
    """Open the teacher's window, and return the join address that its labels spell out."""
    app.launch()
    app.click("Docentes")
    app.click("Abrir clase")
    app.switch_to("La clase")
    address = app.find(containing=f"{LOOPBACK}:").name
    code = next(name for name in app.names() if re.fullmatch(r"\w{4}-\w{4}", name))
    return f"http://{address}/{code.replace('-', '')}"


class Browser:
    """Chromium, at the size of a small phone."""

    def __init__(self, profile, script, width=320, height=568):
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        for flag in ("--headless", "--disable-gpu", "--disable-quic", "--no-first-run",
                     "--disable-background-networking", "--disable-component-update",
                     "--disable-sync", "--disable-dev-shm-usage", "--no-proxy-server",
                     f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {LOOPBACK}",
                     f"--user-data-dir={profile}"):
            options.add_argument(flag)
        if hasattr(os, "geteuid") and os.geteuid() == 0:
            options.add_argument("--no-sandbox")
        if not script:
            options.add_experimental_option(
                "prefs", {"profile.managed_default_content_settings.javascript": 2})
        options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
        self.driver = webdriver.Chrome(service=Service(shutil.which("chromedriver")),
                                       options=options)
        self.resize(width, height)

    def resize(self, width, height):
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
            "width": width, "height": height, "deviceScaleFactor": 1, "mobile": True})

    def wait(self, condition):
        """A page may be replaced at any moment, so a failed look is simply repeated."""
        return WebDriverWait(self.driver, TIMEOUT_SECONDS, 0.05, [WebDriverException]).until(
            lambda _: condition())

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def text(self, selector="#page"):
        return self.wait(lambda: self.driver.find_element(By.CSS_SELECTOR, selector).text)

    def see(self, text):
        self.wait(lambda: text in self.text())

    def tap(self, text):
        path = f'//*[self::button or self::a][normalize-space() = "{text}"]'
        self.wait(lambda: self.driver.find_element(By.XPATH, path).click() or True)

    def fill(self, name, text):
        field = self.wait(lambda: self.all(f'input[name="{name}"]'))[0]
        field.clear()
        field.send_keys(text)

    def join(self, url, name):
        assert urlsplit(url).hostname == LOOPBACK
        self.driver.get(url)
        self.fill("name", name)
        self.tap("Entrar")
        self.wait(lambda: self.all(".me"))

    def guess(self, text):
        self.fill("guess", str(text))
        self.tap("Probar")

    def quit(self):
        self.driver.quit()
