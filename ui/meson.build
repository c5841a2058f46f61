ui_files = run_command('sh', '-c', 'cd "$0" && find . -name "*.ui" | cut -c3- | sort', meson.current_source_dir(), check: true).stdout().split()

ui_xml = configure_file(
  input: bundle_template,
  output: 'ui.gresource.xml',
  configuration: {
    'prefix': resource_prefix / 'ui',
    'files': ui_files.length() > 0 ? '<file>' + '</file><file>'.join(ui_files) + '</file>' : '',
  },
)

ui_resources = gnome.compile_resources('ui-resources', ui_xml, c_name: 'adi_ui')
