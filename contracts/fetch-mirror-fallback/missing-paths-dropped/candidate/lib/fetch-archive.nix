{
  lib,
  stdenvNoCC,
  python3,
}:

{
  name ? "source",
  urls,
  hash ? "",
  sha256 ? "",
  stripRoot ? true,
  postFetch ? "",
  nativeBuildInputs ? [ ],
}:
let
  # Interpolating a path stops the evaluation if it is missing, or if no store path can have its name.
  fileOf =
    url:
    if builtins.isPath url && builtins.pathExists url then
      builtins.path {
        name = "archive" + lib.optionalString (lib.hasSuffix ".zip" (toString url)) ".zip";
        path = url;
      }
    else
      toString url;
  present = lib.filter (url: !builtins.isPath url || builtins.pathExists url) urls;
in
stdenvNoCC.mkDerivation (finalAttrs: {
  inherit name stripRoot postFetch;
  nativeBuildInputs = [ python3 ] ++ nativeBuildInputs;

  urlList = lib.concatLines (map toString present);
  fileList = lib.concatLines (map fileOf present);
  algorithm = if lib.hasPrefix "sha512" finalAttrs.outputHash then "sha512" else "sha256";
  wanted = lib.optionalString (finalAttrs.outputHash != "") (
    builtins.convertHash {
      hash = finalAttrs.outputHash;
      hashAlgo = finalAttrs.algorithm;
      toHashFormat = "sri";
    }
  );
  tools = ../tools;
  buildCommand = "source ${./fetch-archive.sh}";

  outputHash = if hash != "" then hash else sha256;
  outputHashAlgo = if hash != "" then null else "sha256";
  outputHashMode = "recursive";
})
