{
  config,
  lib,
  pkgs,
  ...
}:

{
  options = { };

  config = { };
}
