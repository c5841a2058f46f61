bundle_template = files('bundle.gresource.xml.in')

resource_files = run_command('sh', '-c', 'cd "$0" && find . -mindepth 2 -type f ! -path "./meta/*" ! -path "./rude-words/*" ! -name meson.build ! -name "*.md" | cut -c3- | sort', meson.current_source_dir(), check: true).stdout().split()

resources_xml = configure_file(
  input: bundle_template,
  output: 'resources.gresource.xml',
  configuration: {
    'prefix': resource_prefix,
    'files': '<file>' + '</file><file>'.join(resource_files) + '</file>',
  },
)

# Nothing refers to the bundle by name, so it is linked whole to register itself.
resources_dep = declare_dependency(
  link_whole: static_library(
    'resources',
    gnome.compile_resources('resources', resources_xml, c_name: 'adi'),
    dependencies: gio_dep,
  ),
  dependencies: gio_dep,
)

if import('fs').exists('meta/meson.build')
  subdir('meta')
endif
