{ lib }:
let
  toTokens =
    piece:
    let
      tag = lib.trim (lib.head piece);
      opening = builtins.match "#(file|if|each) +(.*)" tag;
      text = text: {
        kind = "text";
        inherit text;
      };
    in
    if builtins.isString piece then
      [ (text piece) ]
    else if opening != null then
      [
        {
          kind = lib.head opening;
          argument = lib.last opening;
          body = [ ];
        }
      ]
    else if lib.hasPrefix "/" tag then
      [ { closes = lib.removePrefix "/" tag; } ]
    else if lib.hasPrefix "!" tag then
      [ ]
    else
      [
        {
          kind = "value";
          argument = tag;
        }
        (text (lib.last piece))
      ];

  addTo = section: node: section // { body = section.body ++ [ node ]; };

  # `open` holds the unfinished sections, innermost first.
  step =
    open: token:
    let
      inner = lib.head open;
      outer = lib.tail open;
    in
    if token ? body then
      [ token ] ++ open
    else if !(token ? closes) then
      [ (addTo inner token) ] ++ outer
    else if token.closes == inner.kind or null then
      [ (addTo (lib.head outer) inner) ] ++ lib.tail outer
    else
      throw "template: unexpected {{/${token.closes}}}";
in
template:
let
  tokens = lib.concatMap toTokens (builtins.split "[{][{]([^{}]*)[}][}](\n?)" template);
  open = lib.foldl' step [ { body = [ ]; } ] tokens;
in
if lib.length open == 1 then
  (lib.head open).body
else
  throw "template: {{#${(lib.head open).kind}}} is never closed"
