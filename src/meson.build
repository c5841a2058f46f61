# Each layer names only what it may use, so that a wrong dependency fails the build.
subdir('model')
subdir('coach')
subdir('import')
subdir('store')
subdir('text')
if have_classroom
  subdir('classroom')
else
  classroom_dep = declare_dependency()
endif
subdir('cli')
subdir('desktop')
