# What follows drives the programs on Linux. tests/windows does so under Wine.
if system == 'windows'
  subdir_done()
endif

is_sanitized = get_option('b_sanitize') != 'none'
shared_module(
  'mend-gtk',
  'mend-gtk.c',
  c_args: '-D_GNU_SOURCE',
  dependencies: [config_dep, gtk_dep, audio_libraries],
)

# Debian's packages are for the system's own Python, which need not be the first in PATH.
python = find_program('/usr/bin/python3', 'python3')
tests_dir = meson.project_source_root() / 'tests'
pytest_runs = {
  'commands': [tests_dir, '--ignore', tests_dir / 'desktop'],
  'windows': [tests_dir / 'desktop'],
}

# They use every feature.
if have_audio and have_classroom and have_workbooks
  foreach name, arguments : pytest_runs
    report = meson.project_build_root() / 'meson-logs' / name + '.junit.xml'
    test(
      name,
      python,
      args: [
        ['-m', 'pytest', '-q', '--numprocesses=auto', '--dist=loadgroup', '--junitxml', report],
        is_sanitized ? ['-m', 'not plain'] : [],
        arguments,
      ],
      env: {'ADIVINA_BUILD_DIR': meson.project_build_root(), 'MALLOC_PERTURB_': '0'},
      is_parallel: false,
      priority: -1,
      suite: 'pytest',
      timeout: 0,
      verbose: true,
      workdir: meson.project_source_root(),
    )
  endforeach
endif
