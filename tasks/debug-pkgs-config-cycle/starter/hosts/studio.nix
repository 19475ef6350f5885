{
  platform = "metal";
  profiles = [
    "web"
    "hypervisor"
  ];
  modules = [
    {
      nixpkgs.overlays = [ (_: prev: { openssl = prev.openssl.override { fips = true; }; }) ];

      guests.render = {
        platform = "vm";
        profiles = [
          "gpu"
          "transcoder"
        ];
        ports = [ 8554 ];
      };
    }
  ];
}
