{ lib }:
{
  render = import ./render.nix { inherit lib; };
}
