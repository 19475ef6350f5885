{ profiles, ... }:
{
  imports = [
    ./thumbnailer.nix
    profiles.sandbox
  ];

  owner = "search";
  autoscale.min = 2;
  volumes.frames.backup = false;
}
