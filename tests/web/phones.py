"""Phones for the tests: a plain HTTP client that fills in forms, and Chromium. Loopback only."""
import html
import http.client
import os
import re
import time
from typing import NamedTuple
from urllib.parse import urlencode, urlsplit

from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait

from support.chromium import chromium_and_driver
from support.teaching import open_desk
from support.waiting import TIMEOUT_SECONDS

LOOPBACK = "127.0.0.1"
# The middle of an element, once it is in view and nothing lies over it.
AIM = """arguments[0].scrollIntoView({ block: "nearest" });
const box = arguments[0].getBoundingClientRect();
const x = box.x + box.width / 2, y = box.y + box.height / 2;
return arguments[0].contains(document.elementFromPoint(x, y)) && { x, y };"""
DOUBLE_TAP_SECONDS = 0.55
KEY = 0, 3
KEY_FIELDS = "first", "second", "first-again", "second-again"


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

    def join(self, name, key=True):
        ticket = self.open(f"/{self.code}").hidden("ticket")
        self.open("/join", {"code": self.code, "name": name, "ticket": ticket})
        return self.give_key(*KEY, *KEY) if key and 'name="first"' in self.page.html else self.page

    def give_key(self, *pictures):
        form = {name: html.unescape(self.page.hidden(name)) for name in ("code", "name", "ticket")}
        return self.open("/join", {**form, **dict(zip(KEY_FIELDS, pictures))})

    def send(self, **fields):
        action = re.search('action="([^"#]*)', self.page.html)[1]
        return self.open(action, {"step": self.page.hidden("step"), **fields})


def open_class(app, button="Abrir una clase nueva"):
    """Open a class at the desk, and return the join address that its labels spell out."""
    open_desk(app, "Clase en vivo")
    app.click(button)
    address = app.find(containing=f"{LOOPBACK}:").name
    code = next(name for name in app.names() if re.fullmatch(r"\w{4}-\w{4}", name))
    return f"http://{address}/{code.replace('-', '')}"


class Browser:
    """Chromium, at the size of a small phone."""

    def __init__(self, profile, script, width=320, height=568):
        options = webdriver.ChromeOptions()
        options.binary_location, driver = chromium_and_driver()
        for flag in ("--headless", "--disable-gpu", "--disable-quic", "--no-first-run",
                     "--disable-background-networking", "--disable-component-update",
                     "--disable-sync", "--disable-dev-shm-usage", "--no-proxy-server",
                     # The address bar is a web page too, which takes a second to load.
                     "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,"
                     "WebUIOmniboxFullPopup,PreloadTopChromeWebUI,InitialWebUI,WebUIReloadButton",
                     f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {LOOPBACK}",
                     f"--user-data-dir={profile}"):
            options.add_argument(flag)
        if hasattr(os, "geteuid") and os.geteuid() == 0:
            options.add_argument("--no-sandbox")
        if not script:
            options.add_experimental_option(
                "prefs", {"profile.managed_default_content_settings.javascript": 2})
        options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
        self.driver = webdriver.Chrome(service=Service(driver), options=options)
        self.driver.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": True})
        self.driver.execute_cdp_cmd("Animation.enable", {})
        self.resize(width, height)
        self.last_touch = 0.0

    def resize(self, width, height):
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
            "width": width, "height": height, "deviceScaleFactor": 1, "mobile": True})

    def wait(self, condition, interval=0.05):
        """A page may be replaced at any moment, so a failed look is simply repeated."""
        return WebDriverWait(self.driver, TIMEOUT_SECONDS, interval, [WebDriverException]).until(
            lambda _: condition())

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def boxes(self, selector):
        """Where the elements are, in one request."""
        return self.driver.execute_script(
            "return Array.from(document.querySelectorAll(arguments[0]),"
            "  (each) => each.getBoundingClientRect().toJSON())", selector)

    def text(self, selector="#page"):
        return self.wait(lambda: self.driver.find_element(By.CSS_SELECTOR, selector).text)

    def see(self, text):
        self.wait(lambda: text in self.text())

    def settle(self):
        """Let the time pass in which another tap would be the second half of a double one."""
        time.sleep(max(0.0, self.last_touch + DOUBLE_TAP_SECONDS - time.monotonic()))

    def touch(self, selector, again_after=None, by=By.CSS_SELECTOR):
        self.settle()
        point = self.wait(
            lambda: self.driver.execute_script(AIM, self.driver.find_element(by, selector)))
        # A busy computer sends the second tap late, so the page's own clock waits for it.
        if again_after is not None:
            self.driver.execute_cdp_cmd("Animation.setPlaybackRate", {"playbackRate": 0})
        self.last_touch, stamp = time.monotonic(), time.time()
        for delay in (0,) if again_after is None else (0, again_after):
            time.sleep(max(0.0, self.last_touch + delay - time.monotonic()))
            for kind, points in ("touchStart", [point]), ("touchEnd", []):
                self.driver.execute_cdp_cmd("Input.dispatchTouchEvent", {
                    "type": kind, "touchPoints": points, "timestamp": stamp + delay})
        if again_after is not None:
            self.driver.execute_cdp_cmd("Animation.setPlaybackRate", {"playbackRate": 1})
        self.last_touch = time.monotonic()

    def tap(self, text, again_after=None):
        self.touch(f'//*[self::button or self::a][normalize-space() = "{text}"]', again_after,
                   By.XPATH)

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

    def give_key(self, *pictures, again_after=None):
        for field, picture in zip(KEY_FIELDS, pictures):
            self.touch(f'[for="{field}-{picture}"], button[name="{field}"][value="{picture}"]',
                       again_after)

    def guess(self, text):
        self.fill("guess", str(text))
        self.tap("Probar")

    def quit(self):
        self.driver.quit()
