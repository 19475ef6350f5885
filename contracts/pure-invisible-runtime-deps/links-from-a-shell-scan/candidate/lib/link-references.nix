''
  references=$(bash ${./scan.sh} $out)
  mkdir $out/.references
  for path in $references; do ln -s $path $out/.references; done
''
