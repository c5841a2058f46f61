foreach source : run_command('sh', '-c', 'cd "$0" && find . -name "bench-*.c" | cut -c3- | sort', meson.current_source_dir(), check: true).stdout().split()
  executable(
    source.replace('.c', ''),
    source,
    dependencies: [text_dep, classroom_dep],
    build_by_default: false,
  )
endforeach
