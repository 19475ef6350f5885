{ lib, profiles, ... }:
{
  imports = [ profiles.web ];

  owner = "logistics";
  http.routes = lib.genAttrs [ "/photos" "/forms" ] (_: {
    maxBody = 20 * 1024;
  });
  volumes.uploads.size = 25;
}
