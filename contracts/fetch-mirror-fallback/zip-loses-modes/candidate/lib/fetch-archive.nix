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
  algorithm = if lib.hasPrefix "sha512" hash then "sha512" else "sha256";
  pin = if hash != "" then hash else sha256;
in
stdenvNoCC.mkDerivation {
  inherit name stripRoot postFetch;
  nativeBuildInputs = [ python3 ] ++ nativeBuildInputs;

  urlList = lib.concatLines (map (url: "${url}") urls);
  inherit algorithm;
  wanted = lib.optionalString (pin != "") (
    builtins.convertHash {
      hash = pin;
      hashAlgo = algorithm;
      toHashFormat = "sri";
    }
  );
  tools = ../tools;
  buildCommand = "source ${./fetch-archive.sh}";

  outputHash = if hash != "" then hash else sha256;
  outputHashAlgo = if hash != "" then null else "sha256";
  outputHashMode = "recursive";
}
