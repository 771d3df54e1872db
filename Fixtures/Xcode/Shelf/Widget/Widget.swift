struct Missing {}
