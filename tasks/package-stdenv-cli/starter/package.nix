{
  lib,
  stdenv,
  fetchFromGitHub,
  installShellFiles,
}:

{
  pname = "tinygrep";
}
