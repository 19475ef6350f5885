{ pkgs, unstable, ... }:
{
  documents = [
    pkgs.ghostscript
    pkgs.imagemagick
    pkgs.qpdf
  ];
  database = [
    pkgs.postgresql
    pkgs.redis
  ];
  transfer = [
    pkgs.openssh
    pkgs.rsync
    pkgs.gnupg
    unstable.rclone
  ];
  cloud = [
    unstable.awscli
    pkgs.kubectl
  ];
  geo = [
    pkgs.gdal
    pkgs.proj
  ];
}
