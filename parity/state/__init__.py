"""What a project knows of its peers: their snapshots, results and history. Start at `peer.PeerState`."""
