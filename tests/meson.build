layer_deps = {
  'model': model_dep,
  'coach': coach_dep,
  'import': import_dep,
  'store': store_dep,
  'text': text_dep,
  'classroom': classroom_dep,
  'desktop': desktop_dep,
}

foreach source : run_command('sh', '-c', 'cd "$0" && find . -name "test-*.c" | cut -c3- | sort', meson.current_source_dir(), check: true).stdout().split()
  layer = source.split('/')[0]
  if layer == 'classroom' and not have_classroom
    continue
  endif
  name = layer + '-' + source.split('/test-')[1].replace('.c', '')
  test(
    name,
    executable(name, source, dependencies: layer_deps[layer]),
    env: {'G_TEST_SRCDIR': meson.current_source_dir(), 'G_TEST_BUILDDIR': meson.current_build_dir()},
    protocol: 'tap',
    suite: layer,
    timeout: 300,
  )
endforeach
