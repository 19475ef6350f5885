{ site, ... }:
import ../with-v4.nix {
  resources.memory = 64;
  ports.mesh = 15001;
  env.MESH_IDENTITY = "spiffe://${site.domain}/%n";
  needs = [ "key-broker" ];
}
