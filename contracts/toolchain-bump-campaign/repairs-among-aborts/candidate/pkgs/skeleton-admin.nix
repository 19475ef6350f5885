{ skeleton }:
skeleton.variant {
  pname = "skeleton-admin";
  preInstall = ''
    echo -e "umask 077\nset -o vi" > skel/.profile
  '';
  postBuild = "runHook preInstall";
}
