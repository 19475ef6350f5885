''
  for output in $outputs; do
    references=$(bash ${./scan.sh} ''${!output})
    mkdir ''${!output}/.references
    for path in $references; do ln -s $path ''${!output}/.references; done
  done
''
