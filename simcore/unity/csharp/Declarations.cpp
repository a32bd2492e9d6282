#include "simcore/unity/csharp/Class.h"
#include "simcore/unity/csharp/Parser.h"

namespace feelbench::csharp {
namespace {

class DeclarationReader {
public:
    explicit DeclarationReader(std::string_view code) : in_(code) {}

    std::vector<Class> read() && {
        Class outside;
        while (!in_.atEnd())
            readBody(outside, 0);
        return std::move(classes_);
    }

private:
    /// Up to and past the closing brace.
    void readBody(Class& owner, int depth) {
        while (!in_.take("}") && !in_.atEnd()) {
            try {
                readDeclaration(owner, depth);
            } catch (const Parser::Unreadable&) {
                in_.skipTo({";", "{"});
                if (!in_.at("}"))
                    in_.skipGroup();
            }
        }
    }

    void readDeclaration(Class& owner, int depth) {
        Member head = readHead();
        if (depth >= Parser::kMaxDepth || in_.atAny({"using", "interface", "delegate", "event"}))
            throw Parser::Unreadable();
        if (in_.take("namespace")) {
            in_.skipTo({"{", ";"});
            in_.next();
            readBody(owner, depth + 1);
            return;
        }
        if (in_.atAny({"class", "struct", "enum"})) {
            readClass(head, depth + 1);
            return;
        }
        head.type = in_.type().value_or(Type());
        head.line = in_.peek().line;
        head.name = in_.at("(") ? head.type.name : in_.word();
        if (in_.atAny({"(", "<"}))
            readMethod(owner, head);
        else if (in_.atAny({"{", "=>"}))
            readProperty(owner, std::move(head));
        else
            readFields(owner, head);
    }

    /// Attributes and modifiers.
    Member readHead() {
        Member head;
        while (in_.take("[")) {
            if (in_.peek(1).text == ":") { // "field:"
                in_.next();
                in_.next();
            }
            do
                head.attributes.push_back(tolerantly(Type(), {","}));
            while (in_.take(","));
            in_.expect("]");
        }
        for (; in_.atAny({"public", "private", "protected", "internal", "static", "const", "readonly", "new",
                          "virtual", "override", "abstract", "sealed", "partial", "async", "unsafe",
                          "volatile", "extern"});
             in_.next()) {
            head.isPublic |= in_.at("public");
            head.isStatic |= in_.atAny({"static", "const"});
            head.isReadOnly |= in_.at("readonly");
            head.isPartial |= in_.at("partial");
            head.isPrivate &= !in_.atAny({"public", "protected", "internal"});
        }
        return head;
    }

    /// An expression, whose failure costs nothing round it.
    Node tolerantly(const Type& type, std::initializer_list<std::string_view> ends) {
        try {
            Node value = in_.initialiser(type);
            return in_.skipTo(ends).empty() ? value : Node();
        } catch (const Parser::Unreadable&) {
            while (in_.skipTo(ends), in_.at(")"))
                in_.next();
            return {};
        }
    }

    void readClass(const Member& head, int depth) {
        const std::string_view keyword = in_.next().text;
        Class declared{keyword == "enum"     ? Class::Kind::Enum
                       : keyword == "struct" ? Class::Kind::Struct
                                             : Class::Kind::Class,
                       in_.word()};
        declared.isPartial = head.isPartial;
        declared.isSerialisable = head.has("Serializable");
        in_.skipTo({":", "{"});
        if (in_.take(":"))
            declared.baseName = in_.type().value_or(Type()).name;
        in_.skipTo({"{"});
        in_.next();
        if (declared.kind == Class::Kind::Enum)
            readEnum(declared);
        else
            readBody(declared, depth);
        classes_.push_back(std::move(declared));
    }

    void readEnum(Class& declared) {
        while (!in_.take("}")) {
            Member constant = readHead();
            constant.line = in_.peek().line;
            constant.name = in_.word();
            constant.type = {"int"};
            constant.isStatic = true;
            if (in_.take("="))
                constant.initialiser = tolerantly(constant.type, {","});
            declared.members.push_back(std::move(constant));
            in_.take(",");
        }
    }

    void readFields(Class& owner, const Member& head) {
        for (Member field = head;; field = head, field.name = in_.word()) {
            if (in_.take("="))
                field.initialiser = tolerantly(field.type, {",", ";"});
            if (!in_.atAny({",", ";"}))
                throw Parser::Unreadable();
            owner.members.push_back(field);
            if (in_.next().text == ";")
                return;
        }
    }

    void readMethod(Class& owner, const Member& head) {
        Method method{.name = head.name, .result = head.type, .isPrivate = head.isPrivate};
        in_.skipTo({"("});
        in_.expect("(");
        while (!in_.take(")")) {
            readHead();
            if (in_.atAny({"ref", "out", "in", "params", "this"}))
                in_.next();
            const Type type = in_.type().value_or(Type());
            method.parameters.push_back({in_.peek().text, type});
            if (in_.skipTo({","}).empty())
                throw Parser::Unreadable();
            in_.take(",");
        }
        in_.skipTo({"{", "=>", ";"});
        addWithCode(owner, std::move(method));
    }

    void readProperty(Class& owner, Member head) {
        const Method getter{
            .name = head.name, .result = head.type, .isPrivate = head.isPrivate, .isProperty = true};
        if (!in_.take("{")) {
            addWithCode(owner, getter);
            return;
        }
        while (!in_.take("}")) {
            readHead();
            Method accessor = getter;
            if (in_.word() != "get")
                accessor.parameters = {{"value", head.type}};
            head.isProperty |= in_.at(";");
            addWithCode(owner, std::move(accessor));
        }
        if (head.isProperty && in_.take("="))
            head.initialiser = tolerantly(head.type, {";"});
        if (head.isProperty)
            owner.members.push_back(std::move(head));
    }

    void addWithCode(Class& owner, Method method) {
        if (in_.take(";"))
            return;
        const bool isExpression = in_.take("=>");
        const Token& first = in_.peek();
        if (isExpression)
            in_.skipTo({";"});
        else
            in_.skipGroup();
        method.code = in_.since(first);
        method.line = first.line;
        owner.methods.push_back(std::move(method));
        in_.take(";");
    }

    Parser in_;
    std::vector<Class> classes_;
};

} // namespace

std::vector<Class> classesIn(std::string_view code) {
    return DeclarationReader(code).read();
}

} // namespace feelbench::csharp
