# A host whose worker has a URL of its own, so that no unit reads the password.
site:
{ lib, ... }:
{
  database.passwordFile = site + "/keys/db";
  services.worker.enable = true;
  units.worker = {
    command = [ (site + "/report") ];
    environment.DATABASE_URL = lib.mkForce "postgres:///local";
  };
}
