/// Boolean functions as a reduced, ordered binary decision diagram. Equal functions are the same node, and unrelated
/// variables cost no more than their number.
struct DecisionDiagram {
  struct Node: Hashable {
    fileprivate let index: Int

    static let never = Node(index: 0)
    static let always = Node(index: 1)
  }

  private struct Branch: Hashable {
    /// Later variables are nearer the root, so that adding one to a long conjunction is one step.
    var variable: Int
    var otherwise: Node
    var then: Node
  }

  private struct Question: Hashable {
    var test, then, otherwise: Node

    // These two are most of the work, and the synthesized ones are slow where the tool isn't optimized.
    func hash(into hasher: inout Hasher) { hasher.combine(test.index &<< 42 ^ then.index &<< 21 ^ otherwise.index) }

    static func == (left: Question, right: Question) -> Bool {
      left.test.index == right.test.index && left.then.index == right.then.index
        && left.otherwise.index == right.otherwise.index
    }
  }

  private var branches = [Node.never, .always].map { Branch(variable: -1, otherwise: $0, then: $0) }
  private var nodes: [Branch: Node] = [:]
  private var answers: [Question: Node] = [:]

  mutating func variable(_ number: Int) -> Node { node(Branch(variable: number, otherwise: .never, then: .always)) }

  mutating func not(_ operand: Node) -> Node { choose(operand, then: .never, otherwise: .always) }
  mutating func and(_ left: Node, _ right: Node) -> Node { choose(left, then: right, otherwise: .never) }
  mutating func or(_ left: Node, _ right: Node) -> Node { choose(left, then: .always, otherwise: right) }

  private mutating func node(_ branch: Branch) -> Node {
    if branch.otherwise == branch.then { return branch.then }
    if let known = nodes[branch] { return known }
    let node = Node(index: branches.count)
    branches.append(branch)
    nodes[branch] = node
    return node
  }

  private func known(_ question: Question) -> Node? {
    if question.test == .always || question.then == question.otherwise { return question.then }
    if question.test == .never { return question.otherwise }
    return question.then == .always && question.otherwise == .never ? question.test : answers[question]
  }

  /// If-then-else, with a stack of its own, since a path may pass every variable.
  private mutating func choose(_ test: Node, then: Node, otherwise: Node) -> Node {
    let asked = Question(test: test, then: then, otherwise: otherwise)
    if let answer = known(asked) { return answer }
    var pending = [asked]
    var answer = Node.never
    while let question = pending.last {
      let parts = (branches[question.test.index], branches[question.then.index], branches[question.otherwise.index])
      let top = max(parts.0.variable, parts.1.variable, parts.2.variable)
      func side(_ truth: Bool) -> Question {
        func step(_ node: Node, _ branch: Branch) -> Node {
          branch.variable != top ? node : truth ? branch.then : branch.otherwise
        }
        return Question(
          test: step(question.test, parts.0), then: step(question.then, parts.1),
          otherwise: step(question.otherwise, parts.2))
      }
      guard let low = known(side(false)) else {
        pending.append(side(false))
        continue
      }
      guard let high = known(side(true)) else {
        pending.append(side(true))
        continue
      }
      answer = node(Branch(variable: top, otherwise: low, then: high))
      answers[question] = answer
      pending.removeLast()
    }
    return answer
  }
}
