{ allowedTCPPorts = [ ]; }
