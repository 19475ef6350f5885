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
in
stdenvNoCC.mkDerivation (finalAttrs: {
  inherit name stripRoot postFetch;
  nativeBuildInputs = [ python3 ] ++ nativeBuildInputs;

  urlList = lib.concatLines (map toString urls);
  fileList = lib.concatLines (map fileOf urls);
  algorithm = if lib.hasPrefix "sha512" (hash + sha256) then "sha512" else "sha256";
  wanted = lib.optionalString ((hash + sha256) != "") (
    builtins.convertHash {
      hash = (hash + sha256);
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
