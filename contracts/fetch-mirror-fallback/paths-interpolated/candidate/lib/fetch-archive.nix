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

stdenvNoCC.mkDerivation (finalAttrs: {
  inherit name stripRoot postFetch;
  nativeBuildInputs = [ python3 ] ++ nativeBuildInputs;

  urlList = lib.concatLines (map toString urls);
  fileList = lib.concatLines (map (url: "${url}") urls);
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
