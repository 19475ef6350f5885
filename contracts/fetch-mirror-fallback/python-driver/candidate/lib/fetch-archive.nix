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

stdenvNoCC.mkDerivation {
  inherit name stripRoot postFetch;
  nativeBuildInputs = [ python3 ] ++ nativeBuildInputs;

  urlList = lib.concatLines (map (url: "${url}") urls);
  pin = hash + sha256;
  tools = ../tools;
  buildCommand = "source ${./fetch-archive.sh}";

  outputHash = if hash != "" then hash else sha256;
  outputHashAlgo = if hash != "" then null else "sha256";
  outputHashMode = "recursive";
}
