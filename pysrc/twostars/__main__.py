from twostars.cli import main

raise SystemExit(main())
