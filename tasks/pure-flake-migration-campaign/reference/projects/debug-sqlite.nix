import ../shared/job.nix (
{ pkgs }: with pkgs;
(extend (import ../shared/debug.nix)).sqlite.override {
  withReadline = true;
  fts = tagged;
}
)
