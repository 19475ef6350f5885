{ lib }:
{
  takenFrom =
    source: text:
    if builtins.match ".*/nix/store/.*" text == null then
      builtins.unsafeDiscardStringContext text
    else
      lib.addContextFrom source text;
}
