package:
let
  hash = builtins.substring (builtins.stringLength builtins.storeDir + 1) 7 package.outPath;
in
builtins.unsafeDiscardStringContext "${package.name}+${hash}"
