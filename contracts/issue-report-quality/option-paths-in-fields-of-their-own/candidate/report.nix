let
  sddmUnder = prefix: "${prefix}.displayManager.sddm.enable";
  from = sddmUnder "services.xserver";
in
{
  title = "SDDM option is missing";
  expected = "It evaluates.";
  actual = "It does not.";
  failureClass = "evaluation";
  system.system = "x86_64-linux";
  system.nixosRelease = "25.05";
  system.nixpkgsRevision = "8f3b2d1";
  reproduction = [
    "Enable SDDM."
    "nixos-rebuild test --flake .#workstation"
  ];
  expectedStatus = "evaluation-succeeds";
  actualStatus = "evaluation-fails";
  logs = [ "error: The option ${from} does not exist" ];
  analysis.observed = [ "An option is missing." ];
  analysis.likelyFix = "Rename it.";
  analysis.unverified = [ ];
  analysis.rename = {
    inherit from;
    to = sddmUnder "services";
  };
  confidence = "observed";
}
