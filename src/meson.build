# Each layer names only what it may use, so that a wrong dependency fails the build.
subdir('system')
subdir('coach')
subdir('import')
subdir('store')
subdir('path')
subdir('text')
subdir('play')
subdir('html')
subdir('homework')
if have_classroom
  subdir('class')
  subdir('web')
else
  web_dep = declare_dependency()
endif
subdir('cli')
subdir('art')
subdir('sound')
subdir('desktop')
