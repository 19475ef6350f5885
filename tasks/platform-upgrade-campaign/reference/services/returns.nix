{ lib, profiles, ... }:
{
  imports = [
    ../v4.nix
    profiles.web
  ];

  owner = "logistics";
  http.routes = lib.genAttrs [ "/photos" "/forms" ] (_: {
    maxBody = 20 * 1048576;
  });
  volumes.uploads.size = 25;
}
