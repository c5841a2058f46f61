benchmarks = ['chat', 'coach', 'import', 'path', 'solve', 'store']
if have_classroom
  benchmarks += 'class'
endif

foreach name : benchmarks
  executable(
    'bench-' + name,
    'bench-' + name + '.c',
    dependencies: [homework_dep, web_dep, dictionary_builder_dep],
    build_by_default: false,
  )
endforeach
