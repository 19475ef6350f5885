{ lib, profiles, ... }:
{
  imports = [ profiles.web ];

  owner = "logistics";
  http.routes = lib.genAttrs [ "/photos" "/forms" ] (_: {
    maxBody = "20Mi";
    stripPrefix = true;
  });
  volumes.uploads.size = "25Gi";
  volumes.uploads.backup = true;
}
