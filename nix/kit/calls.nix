# Calling a candidate's function with whatever argument pattern it chose.
{ kit, candidate, ... }:
let
  workspace = "${toString candidate}/";
in
{
  # Only a function's XML form tells whether its pattern has the ellipsis.
  hasClosedPattern =
    function:
    let
      xml = builtins.toXML function;
    in
    builtins.isFunction function && kit.hasInfix "<attrspat" xml && !kit.hasInfix "ellipsis=\"1\"" xml;

  isCallable = value: builtins.isFunction value || value ? __functor;

  call =
    function: offered:
    if !kit.isCallable function then
      function
    else if kit.hasClosedPattern function then
      function (builtins.intersectAttrs (builtins.functionArgs function) offered)
    else
      function offered;

  file = name: candidate + "/${name}";
  callFile = name: kit.call (import (kit.file name));

  # White space does not count, so that a formatter may pass over the files.
  unedited =
    { files, digest }:
    let
      texts = map (name: builtins.readFile (kit.file name)) files;
      squeeze = builtins.replaceStrings [ " " "\t" "\r" "\n" ] [ "" "" "" "" ];
      found = builtins.hashString "sha256" (squeeze (toString texts));
    in
    kit.equals "the digest of ${toString files}, which must stay as they are" digest found;

  workspaceFile =
    name:
    kit.matcher "the path ./${name}" (
      found:
      builtins.elem (kit.textOf found) [
        (toString (kit.file name))
        "${kit.file name}"
      ]
    );

  relativeName = path: builtins.replaceStrings [ workspace ] [ "./" ] (toString path);
}
