foreach name : ['physics', 'rigid', 'joints', 'seams', 'arcs', 'ties', 'resting', 'rules']
  test(name, python, args: files(name + '.py'), depends: carom_cli, suite: 'acceptance',
    kwargs: test_defaults)
endforeach
