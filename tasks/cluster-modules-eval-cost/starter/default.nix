{ lib, site }:
let
  util = import ./lib { inherit lib; };
  context = {
    inherit lib util site;
    api = import ./api context;
    platform = import ./platform context;
    cluster = import ./cluster context;
  };
in
{
  inherit (context.cluster) manifests warnings preview;
  review = import ./cluster/review.nix context;
  reports = import ./reports context;
}
