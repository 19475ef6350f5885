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

stdenvNoCC.mkDerivation (self: {
  inherit name stripRoot postFetch;
  nativeBuildInputs = [ python3 ] ++ nativeBuildInputs;

  urlList = lib.concatLines (
    map (
      url:
      if builtins.isPath url && builtins.pathExists url then
        builtins.path {
          name = lib.strings.sanitizeDerivationName (baseNameOf url);
          path = url;
        }
      else
        toString url
    ) urls
  );
  wanted =
    if self.outputHash == "" then
      null
    else
      builtins.convertHash {
        hash = self.outputHash;
        ${if hash == "" then "hashAlgo" else null} = "sha256";
        toHashFormat = "base16";
      };
  tools = ../tools;
  buildCommand = "source ${./fetch-archive.sh}";

  outputHash = if hash != "" then hash else sha256;
  outputHashAlgo = if hash != "" then null else "sha256";
  outputHashMode = "recursive";
})
