check(Container().makeSession(Login(user: "a")).theme.size == 12)
