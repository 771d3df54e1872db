print(Container().home.summary)
