# Every build compiles the targets, so that they cannot fall behind the readers.
foreach reader : ['xml', 'json', 'js', 'tmx', 'tmj', 'svg']
  fuzz_target = static_library('fuzz-target-' + reader, 'fuzz-reader.c',
    c_args: '-DFUZZED_READER=carom_@0@_read'.format(reader),
    dependencies: [formats_dep, scene_support_dep],
  )
  if get_option('fuzzers')
    executable('fuzz-' + reader, link_whole: fuzz_target, link_args: '-fsanitize=fuzzer',
      dependencies: [formats_dep, scene_support_dep])
  endif
endforeach
