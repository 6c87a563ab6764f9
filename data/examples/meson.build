example_resources = gnome.compile_resources('carom-example-resources', 'examples.gresource.xml',
  c_name: 'carom_examples',
  extra_args: '--internal',
)
