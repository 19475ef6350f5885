import ../shared/job.nix (
{ pkgs }: with pkgs;
opencv.override { contrib = refName == "main"; gpu = !isAarch64; }
)
