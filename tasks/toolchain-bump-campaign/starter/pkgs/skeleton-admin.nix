{ skeleton }:
skeleton.variant {
  pname = "skeleton-admin";
  preInstall = ''
    echo "umask 077\nset -o vi" > skel/.profile
  '';
}
