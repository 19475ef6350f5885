{ site, ... }:
{
  resources.memory = "64Mi";
  ports.mesh = 15001;
  env.MESH_IDENTITY = "spiffe://${site.domain}/{service}";
  needs = [ "key-broker" ];
}
