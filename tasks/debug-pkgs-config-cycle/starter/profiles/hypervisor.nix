{
  imports = [ ../modules/guests.nix ];
}
