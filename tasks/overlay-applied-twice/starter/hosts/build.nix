{
  nixpkgs.config.fips = true;
}
