{
  title = "nixos-rebuild fails on a missing SDDM option in 25.05";
  failureClass = "evaluation";

  system = {
    system = "x86_64-linux";
    nixosRelease = "25.05";
    nixpkgsRevision = "8f3b2d1";
  };

  reproduction = [ "nixos-rebuild test --flake .#workstation" ];

  expected = "The configuration evaluates, with SDDM enabled.";
  expectedStatus = "evaluation-succeeds";
  actual = "Evaluation stops at an option that does not exist.";
  actualStatus = "evaluation-fails";
  logs = [ "Error: the option services.xserver.displayManager.sddm.enable does not exist" ];

  analysis = {
    observed = [ "Evaluation rejects services.xserver.displayManager.sddm.enable." ];
    likelyFix = "Set services.displayManager.sddm.enable instead.";
    unverified = [ "Whether the configuration evaluates after that change." ];
  };
  confidence = "observed";
}
